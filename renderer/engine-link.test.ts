import { createBirpc } from 'birpc';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { EngineCalls, FromEngine, ToEngine } from '../engine/protocol';
import { EngineLink } from './engine-link';

let worker: FakeWorker;
let link: EngineLink;

/** Holds what it is sent until it is told to answer. */
class FakeWorker extends EventTarget {
  readonly inbox: ToEngine[] = [];
  readonly terminate = vi.fn<() => void>();

  postMessage(message: ToEngine): void {
    this.inbox.push(message);
  }

  say(data: FromEngine): void {
    this.dispatchEvent(new MessageEvent('message', { data }));
  }

  answer(calls: Partial<EngineCalls>): void {
    createBirpc(calls, {
      post: (packet: unknown) => this.say({ type: 'call', packet }),
      on: (hear) => {
        for (const message of this.inbox) if (message.type === 'call') hear(message.packet);
      },
    });
  }
}

beforeEach(() => {
  vi.stubGlobal('Worker', function () {
    worker = new FakeWorker();
    return worker;
  });
  link = new EngineLink();
});

afterEach(() => {
  link.close();
  vi.unstubAllGlobals();
});

test('a call keeps its place among the keys', () => {
  link.send({ type: 'key', key: 'up', down: true });
  void link.suspend();
  link.send({ type: 'key', key: 'up', down: false });
  expect(worker.inbox.map(({ type }) => type)).toEqual(['key', 'call', 'key']);
});

test('suspend resolves after what the engine said while suspending', async () => {
  const heard: string[] = [];
  link.subscribe(({ type }) => heard.push(type));
  const suspended = link.suspend().then(() => heard.push('resolved'));
  worker.answer({ suspend: () => worker.say({ type: 'hush' }) });
  await suspended;
  expect(heard).toEqual(['hush', 'resolved']);
});

test('no call is left waiting on an engine that has gone', async () => {
  const [suspended, captured] = [link.suspend(), link.capture()];
  link.close();
  await expect(captured).rejects.toThrow('The phone has stopped.');
  await expect(suspended).resolves.toBeUndefined();
  await expect(link.inspect({})).rejects.toThrow('The phone has stopped.');
});

test('a restarted engine takes calls, and has no picture before it is started', async () => {
  link.restart();
  const [inspected, captured] = [link.inspect({}), link.capture()];
  worker.answer({ inspect: () => [], capture: () => null });
  await expect(captured).rejects.toThrow('The phone has stopped.');
  await expect(inspected).resolves.toEqual([]);
});
