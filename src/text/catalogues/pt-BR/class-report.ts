import type { classReport as english } from '../en/class-report.ts';

export const classReport: typeof english = {
  classReport: {
    problems: {
      'in-use': (file: string) => `${file} está aberto em outro programa. Feche-o lá.`,
      'no-folder': (file: string) => `${file} não pode ser criado: a pasta não existe. Confira o caminho.`,
      unwritable: (file: string) =>
        `${file} não pode ser gravado. Confira as permissões e o espaço livre, ou indique outro arquivo.`,
      'not-a-report': (file: string) =>
        `${file} não é um relatório do hangwheel e ficou como estava. Indique um arquivo novo para o relatório.`,
      'not-csv': (file: string) =>
        `${file} não serve para o relatório, que é um arquivo CSV. Indique um nome terminado em .csv.`,
      'old-encoding': (file: string) =>
        `${file} está salvo em uma codificação sem algumas destas letras. Salve-o como "CSV UTF-8".`,
    },
    resumeWrites: 'As linhas ficam guardadas: depois, "hangwheel resume" as grava.',
    copyThese: 'Acrescente estas linhas a ele:',
    written: (file: string) => `As linhas pendentes foram gravadas em ${file}.`,
    kept: 'As linhas ficam guardadas e serão gravadas assim que possível.',
  },
};
