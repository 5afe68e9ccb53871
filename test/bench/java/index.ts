import type { Part } from '../parts';
import { bytecodeRows } from './bytecode';
import { drawingRows } from './drawing';
import { extremeRows } from './extremes';
import { heapRows } from './heaps';
import { commandRows, titleRows } from './titles';

export const JAVA_PARTS: Record<string, Part> = {
  bytecode: bytecodeRows,
  drawing: drawingRows,
  command: commandRows,
  titles: titleRows,
  heaps: heapRows,
  extremes: extremeRows,
};
