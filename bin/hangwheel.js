#!/usr/bin/env node
// Any Node may read this file, so it keeps to old syntax and to names without "node:".
if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(
    `hangwheel: the game needs Node 20 or later, and this is ${process.versions.node}. See https://nodejs.org`,
  );
  process.exitCode = 70;
  // biome-ignore lint/style/useNodejsImportProtocol: see above
} else if (require('fs').existsSync(`${__dirname}/../dist/cli/launch.cjs`)) require('../dist/cli/launch.cjs');
else {
  console.error('hangwheel: the game has not been built. Run "npm start" in its folder.');
  process.exitCode = 70;
}
