export const LOOPBACK = '127.0.0.1';
/** In the query, this opens the phone under `localhost`, for the saves that were made there. */
export const STAY = 'stay';
