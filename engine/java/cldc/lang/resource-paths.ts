/** Without empty steps, `.` or `..`. Nothing is above the JAR's root. */
function normalised(path: string): string {
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/**
 * Where in the JAR a class's resource may be, the likeliest first. Phones also took backslashes, and
 * looked in the root for a relative name, as when it is asked of a library class.
 */
export function resourcePaths(className: string, name: string): string[] {
  const path = name.replaceAll('\\', '/');
  const folder = path.startsWith('/') ? '' : className.slice(0, className.lastIndexOf('/') + 1);
  return [...new Set([normalised(folder + path), normalised(path)])].filter(Boolean);
}
