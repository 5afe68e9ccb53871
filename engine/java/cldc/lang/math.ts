import { libraryClass } from '../../vm/library';

const HALF_TURN_DEGREES = 180;

export const MATH = libraryClass('java.lang.Math', {
  kind: 'final',
  statics: { 'double E': Math.E, 'double PI': Math.PI },
  methods: {
    'static double sin(double)': (_, angle) => Math.sin(angle),
    'static double cos(double)': (_, angle) => Math.cos(angle),
    'static double tan(double)': (_, angle) => Math.tan(angle),
    'static double asin(double)': (_, value) => Math.asin(value),
    'static double acos(double)': (_, value) => Math.acos(value),
    'static double atan(double)': (_, value) => Math.atan(value),
    'static double atan2(double, double)': (_, y, x) => Math.atan2(y, x),
    'static double toRadians(double)': (_, degrees) => (degrees / HALF_TURN_DEGREES) * Math.PI,
    'static double toDegrees(double)': (_, radians) => (radians * HALF_TURN_DEGREES) / Math.PI,
    'static double sqrt(double)': (_, value) => Math.sqrt(value),
    'static double ceil(double)': (_, value) => Math.ceil(value),
    'static double floor(double)': (_, value) => Math.floor(value),
    'static int abs(int)': (_, value) => Math.abs(value),
    'static long abs(long)': (_, value) => (value < 0n ? BigInt.asIntN(64, -value) : value),
    'static float abs(float)': (_, value) => Math.abs(value),
    'static double abs(double)': (_, value) => Math.abs(value),
    'static int max(int, int)': (_, a, b) => Math.max(a, b),
    'static long max(long, long)': (_, a, b) => (a > b ? a : b),
    'static float max(float, float)': (_, a, b) => Math.max(a, b),
    'static double max(double, double)': (_, a, b) => Math.max(a, b),
    'static int min(int, int)': (_, a, b) => Math.min(a, b),
    'static long min(long, long)': (_, a, b) => (a < b ? a : b),
    'static float min(float, float)': (_, a, b) => Math.min(a, b),
    'static double min(double, double)': (_, a, b) => Math.min(a, b),
  },
});
