import { readFileSync } from 'node:fs';
import { cp, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod/mini';

/** Mono's size in red, as Illustrator saves it with its editing data, and with styles as entities. */
export const ILLUSTRATOR_SVG = `<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY ns_xlink 'http://www.w3.org/1999/xlink'>
  <!ENTITY st0 "fill:#FF0000;font-family:'Myriad';">
]>
<svg version="1.1" xmlns="&ns_svg;" xmlns:i="&ns_ai;" xmlns:xlink="&ns_xlink;" x="0px" y="0px"
  viewBox="0 0 600 1180" xml:space="preserve">
<switch>
  <foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1">
    <i:pgfRef xlink:href="#adobe_illustrator_pgf"/>
  </foreignObject>
  <g i:extraneous="self"><rect style="&st0;" width="600" height="1180"/></g>
</switch>
<i:pgf id="adobe_illustrator_pgf"><![CDATA[ eJzs ]]></i:pgf>
</svg>`;

/** Mono's size in red, under a background blur as Figma exports it. */
export const FIGMA_SVG = `<svg width="600" height="1180" viewBox="0 0 600 1180" fill="none"
  xmlns="http://www.w3.org/2000/svg">
<rect width="600" height="1180" fill="#FF0000"/>
<foreignObject x="40" y="600" width="520" height="200">
  <div xmlns="http://www.w3.org/1999/xhtml" style="backdrop-filter:blur(8px);height:100%;width:100%"></div>
</foreignObject>
<rect data-figma-bg-blur-radius="16" x="56" y="616" width="488" height="168" fill="white" fill-opacity="0.3"/>
</svg>`;

/** A red bitmap in Mono's proportions, from `pictures/`. */
export function sampleBitmap(name: string): Buffer {
  return readFileSync(path.resolve('test/support/pictures', name));
}

/** Puts a copy of Mono into a skins folder, with some fields changed. Resolves to its folder. */
export async function installSkin(skinsFolder: string, name: string, change = {}): Promise<string> {
  const folder = path.join(skinsFolder, name);
  await cp(path.resolve('assets/skins/mono'), folder, { recursive: true });
  await editSkin(folder, change);
  return folder;
}

export async function editSkin(folder: string, change: object): Promise<void> {
  const file = path.join(folder, 'skin.json');
  const skin = z.looseObject({}).parse(JSON.parse(await readFile(file, 'utf8')));
  await writeFile(file, JSON.stringify({ ...skin, ...change }));
}
