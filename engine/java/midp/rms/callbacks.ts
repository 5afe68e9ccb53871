// The interfaces that a game implements.
import { libraryClass } from '../../vm/library';

export const RECORD_COMPARATOR = libraryClass('javax.microedition.rms.RecordComparator', {
  kind: 'interface',
  statics: { 'int PRECEDES': -1, 'int EQUIVALENT': 0, 'int FOLLOWS': 1 },
  methods: { 'int compare(byte[], byte[])': null },
});

export const RECORD_FILTER = libraryClass('javax.microedition.rms.RecordFilter', {
  kind: 'interface',
  methods: { 'boolean matches(byte[])': null },
});

export const RECORD_LISTENER = libraryClass('javax.microedition.rms.RecordListener', {
  kind: 'interface',
  methods: {
    'void recordAdded(RecordStore, int)': null,
    'void recordChanged(RecordStore, int)': null,
    'void recordDeleted(RecordStore, int)': null,
  },
});
