import { ACCESS } from '../../vm/class-file';
import { fail, JavaError } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { ClassObject, JavaArray, type JavaClass } from '../../vm/model';
import { openResource } from '../io/resource-stream';
import { resourcePaths } from './resource-paths';

/** A class file, like a ZIP, can hold no longer name. */
const LONGEST_NAME = 0xffff;
const FUEL_PER_SEARCH = 1000;
const ARRAY_NAME = /^\[{1,255}(?:[ZBCSIJFD]|L([^[;]+);)$/;

const withSlashes = (name: string) => name.replaceAll('.', '/');
const isInterface = ({ access }: JavaClass) => (access & ACCESS.interface) !== 0;

/** An array's element is sought first, so that the loader keeps no record of made-up arrays. */
function findClass(vm: Vm, name: string): JavaClass {
  vm.spend(FUEL_PER_SEARCH + name.length);
  if (name.length > LONGEST_NAME || name.includes('/')) fail('ClassNotFoundException', name);
  try {
    const [isArray, element] = ARRAY_NAME.exec(name) ?? [];
    if (name.includes('[') && !isArray) fail('NoClassDefFoundError');
    if (element) vm.classNamed(withSlashes(element));
    return vm.classNamed(withSlashes(name));
  } catch (thrown) {
    const isAbsent = thrown instanceof JavaError && thrown.name === 'NoClassDefFoundError';
    if (isAbsent) fail('ClassNotFoundException', name);
    throw thrown;
  }
}

/** The caller is not known here, so a private constructor is refused only if its own class cannot be that. */
function isOutOfReach(vm: Vm, type: JavaClass): boolean {
  const { access = 0, source } = type.methods.get('<init>()V') ?? {};
  if (!(access & ACCESS.private)) return false;
  vm.spend(FUEL_PER_SEARCH);
  return !(source && 'pool' in source && source.pool.mentions('newInstance'));
}

const initialised = routine('Class.forName', (vm, { type }: { type: JavaClass }) => {
  vm.initialise(type);
  return vm.classObjectOf(type);
});

export const CLASS = libraryClass('java.lang.Class', {
  kind: 'final',
  state: ClassObject,
  methods: {
    'static Class forName(String)': (vm, name) => initialised(vm, { type: findClass(vm, name) }),
    'Object newInstance()'(vm, { represents }) {
      if (isOutOfReach(vm, represents)) fail('IllegalAccessException', represents.javaName);
      return vm.construct(represents);
    },
    'boolean isInstance(Object?)': (_, { represents }, object) =>
      object?.type.isSubtypeOf(represents) ?? false,
    'boolean isAssignableFrom(Class)': (_, { represents }, other) =>
      other.represents.isSubtypeOf(represents),
    'boolean isInterface()': (_, { represents }) => isInterface(represents),
    'boolean isArray()': (_, { represents }) => represents.State === JavaArray,
    'String getName()': (vm, { represents }) => vm.intern(represents.javaName),
    'String toString()': (_, { represents }) =>
      `${isInterface(represents) ? 'interface' : 'class'} ${represents.javaName}`,
    'InputStream getResourceAsStream(String)'(vm, { represents }, name) {
      if (name.length > LONGEST_NAME) return null;
      vm.spend(FUEL_PER_SEARCH + name.length);
      for (const path of resourcePaths(represents.name, name)) {
        const stream = openResource(vm, path);
        if (stream) return stream;
      }
      return null;
    },
  },
});
