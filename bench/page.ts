import { PACK_LANGUAGES } from '../src/core/packs.ts';
import { listen } from '../src/room/server.ts';
import { heading, report } from './report.ts';

heading("The room's page, as sent to a browser");
for (const lang of PACK_LANGUAGES) {
  const server = await listen({ bind: '127.0.0.1', port: 0 }, () => lang);
  const { ok, headers } = await fetch(`http://127.0.0.1:${server.port}/`, {
    method: 'HEAD',
    headers: { 'accept-encoding': 'gzip' },
  });
  await server.close();
  if (!ok) throw new Error(`There is no page in ${lang}.`);
  report(`in ${lang}`, Number(headers.get('content-length')) / 1000, 'kB', { atMost: 100 });
}
