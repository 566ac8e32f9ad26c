import type { Catalogue } from '../../catalogue.ts';

export const room: Pick<Catalogue, 'room'> = {
  room: {
    team: (n) => `Equipo ${n}`,
  },
};
