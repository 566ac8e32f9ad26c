export const room = {
  room: {
    team: (n: number) => `Team ${n}`,
  },
};
