// The stand-in has two halves. `main/` is the `electron` module, in a child process with the app's
// main bundle. The rest runs in the test, and shows that process's windows as Chromium pages.

export interface WindowSpec {
  id: number;
  width: number;
  height: number;
  preload: string | undefined;
}

/** The top frame of a window. */
export interface Sender {
  windowId: number;
  url: string;
}

export type RequestOutcome =
  | { kind: 'blocked' | 'network' }
  | { kind: 'response'; status: number; headers: Record<string, string>; body: Uint8Array };

/** What the test's half can ask of the main process. */
export interface MainCalls {
  evaluate(script: string, text: string): Promise<unknown>;
  secondInstance(handover: unknown): void;
  request(url: string): Promise<RequestOutcome>;
  mayNavigate(windowId: number, url: string): boolean;
  grants(permission: string): boolean;
  windowOpen(windowId: number, url: string): void;
  ipcSend(sender: Sender, channel: string, args: unknown[]): void;
  ipcInvoke(sender: Sender, channel: string, args: unknown[]): Promise<unknown>;
}

/** What the main process can ask of the test's half. */
export interface ChromiumCalls {
  load(window: WindowSpec, url: string): Promise<void>;
  send(windowId: number, channel: string, args: unknown[]): Promise<void>;
  resize(windowId: number, size: { width: number; height: number }): Promise<void>;
  close(windowId: number): Promise<void>;
  lockRefused(handover: unknown): void;
  /** The app did something that the stand-in does not know, or that Electron forbids. */
  misuse(message: string): void;
}
