import { throwableClass } from '../lang/throwables';

export const UTIL_EXCEPTIONS = [
  throwableClass('java.util.EmptyStackException', 'RuntimeException'),
  throwableClass('java.util.NoSuchElementException', 'RuntimeException'),
];
