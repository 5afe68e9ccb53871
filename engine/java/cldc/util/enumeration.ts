import { libraryClass } from '../../vm/library';

export const ENUMERATION = libraryClass('java.util.Enumeration', {
  kind: 'interface',
  methods: { 'boolean hasMoreElements()': null, 'Object nextElement()': null },
});
