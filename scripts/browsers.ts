import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { attempt } from './run.ts';

/** The headless shell is first because, with no interface of its own to draw, it runs the tests much faster. */
const CHROMIUM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'msedge',
];
const CHROMIUM_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const HOW_TO_INSTALL = `The browser tests need Chromium, and none could be found or installed. Do one of these:
  - Debian or Ubuntu: sudo apt-get install chromium
  - anywhere: npx playwright install --with-deps chromium
  - set CHROMIUM_PATH to a Chrome, Chromium or Edge that you have`;

/** The Chromium named in CHROMIUM_PATH, or one on the path, in its usual place or installed by Playwright. */
export function findChromium(): string | undefined {
  return (
    fromSetting('CHROMIUM_PATH') ??
    onPath(CHROMIUM_NAMES) ??
    [...CHROMIUM_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** The Firefox named in FIREFOX_PATH, or one on the path. */
export function findFirefox(): string | undefined {
  return fromSetting('FIREFOX_PATH') ?? onPath(['firefox-esr', 'firefox']);
}

/** Installs Chromium if there is none, or ends the process saying what to install. */
export function ensureChromium(): void {
  if (findChromium()) return;
  console.error('No Chromium found; installing one…');
  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    attempt('apt-get update && (apt-get install -y chromium-headless-shell || apt-get install -y chromium)', {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  }
  if (!findChromium()) attempt('playwright install chromium');
  if (findChromium()) return;
  console.error(HOW_TO_INSTALL);
  process.exit(1);
}

function fromSetting(name: string): string | undefined {
  const setting = process.env[name];
  if (!setting) return undefined;
  const path = onPath([setting]);
  if (!path) throw new Error(`${name} is "${setting}", but there is no program there`);
  return path;
}

function onPath(names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}
