#!/usr/bin/env node
// Any Node may read this file, so it keeps to old syntax and to names without "node:".
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 3)) {
  console.error(
    `hangwheel: the game needs Node 20.3 or later, and this is ${process.versions.node}. See https://nodejs.org`,
  );
  process.exitCode = 70;
  // biome-ignore lint/style/useNodejsImportProtocol: see above
} else if (require('fs').existsSync(`${__dirname}/../dist/cli/launch.cjs`)) require('../dist/cli/launch.cjs');
else {
  console.error('hangwheel: the game has not been built. Run "npm start" in its folder.');
  process.exitCode = 70;
}
