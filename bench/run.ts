const PARTS = {
  speed: () => import('./speed.ts'),
  'wheel-stage': () => import('./wheel-stage.ts'),
  rooms: () => import('./rooms.ts'),
  page: () => import('./page.ts'),
  lists: () => import('./lists.ts'),
  solver: () => import('./solver.ts'),
  evil: () => import('./evil.ts'),
  levels: () => import('./levels.ts'),
  climb: () => import('./climb.ts'),
  'bot-waits': () => import('./bot-waits.ts'),
  bots: () => import('./bots.ts'),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part called ${unknown}. Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run();
