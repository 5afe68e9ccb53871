// A phone with no drives, on which no file ever opens.
import { throwableClass } from '../../cldc/lang/throwables';
import { libraryClass } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { fail } from '../../vm/errors';
import { interfaceOf } from '../declaring';

const PACKAGE = 'javax.microedition.io.file';

export const NO_ROOTS = libraryClass(`${PACKAGE}.NoRoots`, {
  kind: 'final',
  implements: ['Enumeration'],
  methods: {
    'boolean hasMoreElements()': () => false,
    'Object nextElement()': () => fail('NoSuchElementException'),
  },
});

export const REGISTRY = libraryClass(`${PACKAGE}.FileSystemRegistry`, {
  methods: {
    'static Enumeration listRoots()': (vm) => vm.create(JavaObject, 'NoRoots'),
    'static boolean addFileSystemListener(FileSystemListener)': () => true,
    'static boolean removeFileSystemListener(FileSystemListener)': () => true,
  },
});

export const FILES = [
  interfaceOf(`${PACKAGE}.FileConnection`, [], 'StreamConnection'),
  interfaceOf(`${PACKAGE}.FileSystemListener`, ['void rootChanged(int, String)']),
  throwableClass(`${PACKAGE}.ConnectionClosedException`, 'RuntimeException'),
  throwableClass(`${PACKAGE}.IllegalModeException`, 'RuntimeException'),
];
