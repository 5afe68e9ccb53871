import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { rich } from './rich';

test('tags become elements, and a value that looks like one stays text', () => {
  const sentence = rich('Remove <b>{title}</b> with {key}', {
    b: (children) => createElement('strong', null, ...children),
    title: '<b>{Moth}</b>',
    key: createElement('kbd', null, 'Del'),
  });
  expect(renderToStaticMarkup(sentence)).toBe(
    'Remove <strong>&lt;b&gt;{Moth}&lt;/b&gt;</strong> with <kbd>Del</kbd>',
  );
});
