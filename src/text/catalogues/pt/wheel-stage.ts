import type { Catalogue } from '../../catalogue.ts';

export const wheelStage: Pick<Catalogue, 'seats'> = {
  seats: {
    title: 'Quem vai jogar?',
    player: (n) => `Jogador ${n}`,
    bot: (n) => `Robô ${n}`,
    botAt: (level) => `robô, ${level}`,
    kinds: { person: 'pessoa', f: 'ela', m: 'ele' },
    rules: 'Regras',
    count: 'Jogadores',
    aboutSeat: 'Escreva um nome. Com as setas, escolha pessoa ou robô.',
    sharedName: (name) => `Há dois jogadores com o nome ${name}. Mude um deles.`,
  },
};
