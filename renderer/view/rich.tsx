import { createElement, Fragment, type ReactNode } from 'react';
import { formatOf } from '../../common/language/words';

/** Stands for a tag of the message, such as `<b>…</b>`. */
type Tag = (children: ReactNode[]) => ReactNode;

/** As `t`, for a sentence with elements in it. Only the message is parsed, so a value's text stays text. */
export function rich(message: string, values: Record<string, ReactNode | Tag>): ReactNode {
  const parts = formatOf(message).format<ReactNode>(values);
  // Children that are passed one by one need no keys.
  return createElement(Fragment, null, ...[parts].flat());
}
