import { useEffect, useRef, useState } from 'react';
import type { Watch } from '../../../common/archive/zip';
import { phrase, type Words } from '../../../common/language/words';

export interface Job {
  title: Words;
  percent: number;
  /** Absent once it is too late. */
  cancel?: () => void;
}

export type JobWatch = Watch & { passPointOfNoReturn(): void };
type Work = (watch: JobWatch) => Promise<Words | void>;
export type RunJob = (title: Words, work: Work) => Promise<Words | void>;

/** The one long job that may be under way, and the function that runs one. */
export function useJob(): [Job | undefined, RunJob] {
  const [job, setJob] = useState<Job>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function run(title: Words, work: Work): Promise<Words | void> {
    if (running.current) return;
    const controller = (running.current = new AbortController());
    const cancel = () => controller.abort();
    let canCancel = true;
    setJob({ title, percent: 0, cancel });
    try {
      return await work({
        signal: controller.signal,
        onProgress(share) {
          const percent = Math.floor(share * 100);
          setJob((now) => (now?.percent === percent ? now : { title, percent, cancel }));
        },
        passPointOfNoReturn() {
          canCancel = false;
          setJob({ title, percent: 100 });
        },
      });
    } catch (error) {
      if (canCancel && controller.signal.aborted) {
        return phrase('Cancelled. Nothing has changed.');
      }
      throw error;
    } finally {
      running.current = undefined;
      setJob(undefined);
    }
  }
  return [job, run];
}
