/** What the `candybar` command sends the app that it started, where there is no signal to send. */
export const QUIT_REQUEST = 'candybar:quit';
