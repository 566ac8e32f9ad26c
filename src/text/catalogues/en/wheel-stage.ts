export const wheelStage = {
  seats: {
    title: 'Who is playing?',
    player: (n: number) => `Player ${n}`,
    bot: (n: number) => `Bot ${n}`,
    botAt: (level: string) => `bot, ${level}`,
    kinds: { person: 'person', f: 'she', m: 'he' },
    rules: 'Rules',
    count: 'Seats',
    aboutSeat: 'Type a name. The arrows choose a person or a bot.',
    sharedName: (name: string) => `Two players are called ${name}. Change one name.`,
  },
};
