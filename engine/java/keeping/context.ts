import type { GameLibrary } from '../../../common/library/game-library';
import type { Stage } from '../../stage/stage';
import type { Toast } from '../../ui/toast';
import type { MidletContext } from '../session';

/** What a game of the library may use of the phone round it. */
export interface KeptContext extends MidletContext {
  readonly library: GameLibrary;
  readonly activeStage: Stage;
  toast(toast: Toast): void;
  /** Runs a stage's code from a timer. If it throws, the phone has its say. */
  guard(action: () => void): void;
  /** Goes on when a call is answered, and then shows the phone as it is. */
  after<Value>(
    call: Promise<Value>,
    onValue: (value: Value) => void,
    onFailure: (message: string) => void,
  ): void;
  /** For a call that needs no answer. If it fails, that is logged. */
  send(call: Promise<void>): void;
}
