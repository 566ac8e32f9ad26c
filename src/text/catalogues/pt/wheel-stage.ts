import type { Catalogue } from '../../catalogue.ts';

export const wheelStage: Pick<Catalogue, 'seats'> = {
  seats: {
    title: 'Quem vai jogar?',
    player: (n) => `Jogador ${n}`,
    bot: (n) => `Robô ${n}`,
    botAt: (level) => `robô, ${level}`,
    kinds: { person: 'pessoa', f: 'ela', m: 'ele' },
    rules: 'Regras',
    count: 'Lugares',
    aboutSeat: 'Escreva um nome. As setas escolhem pessoa ou robô.',
    sharedName: (name) => `Há dois lugares com o nome ${name}. Mude um deles.`,
  },
};
