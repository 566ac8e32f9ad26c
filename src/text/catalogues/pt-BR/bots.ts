import { bots as european } from '../pt/bots.ts';

const { remarks } = european.bots;

export const bots: typeof european = {
  bots: {
    ...european.bots,
    remarks: {
      ...remarks,
      bold: { ...remarks.bold, bankrupt: 'Foi só um tropeço.', wrong: 'Foi pressa demais.', bigHit: 'Sai da frente!' },
      exact: { ...remarks.exact, solved: 'Exatamente como calculei.' },
      cheery: {
        ...remarks.cheery,
        solved: 'Oba!',
        bankrupt: 'Tudo bem, depois tem mais!',
        wrong: 'Opa! Valeu a tentativa!',
      },
      gruff: {
        solved: 'Até que enfim.',
        bankrupt: 'Essa roleta está viciada.',
        wrong: 'Quem inventa essas coisas?',
        gamble: 'Vamos logo com isso.',
        bigHit: 'Dá para o gasto.',
      },
    },
  },
};
