import { expect, test } from 'vitest';
import { loadRecordStores, recordStoresOf } from '../../engine/java/midp/rms/stores';
import { filesOf, runProgram } from './rig';

test('10,000 records are carried to a new VM, and sorted there with few comparisons', () => {
  const files = filesOf('midlets/ManyRecords.jar');
  const stores = structuredClone(recordStoresOf(runProgram(files, 'ManyRecords').vm));
  const { output } = runProgram(files, 'ManyRecords', {
    prepare: (vm) => loadRecordStores(vm, stores),
  });
  expect(output).toBe('10000 in order, next id 10001\n11 comparisons each\n');
  expect(stores[0].records).toHaveLength(10_000);
});
