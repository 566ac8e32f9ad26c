#!/usr/bin/env node
if (require('node:fs').existsSync(`${__dirname}/../dist/cli/launch.cjs`)) require('../dist/cli/launch.cjs');
else {
  console.error('hangwheel: the game has not been built. Run "npm start" in its folder.');
  process.exitCode = 70;
}
