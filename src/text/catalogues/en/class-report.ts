export const classReport = {
  classReport: {
    problems: {
      'in-use': (file: string) => `${file} is open in another program. Close it there.`,
      'no-folder': (file: string) => `${file} cannot be made: its folder does not exist. Check the path.`,
      unwritable: (file: string) =>
        `${file} cannot be written. Check its permissions and the free space, or name another file.`,
      'not-a-report': (file: string) =>
        `${file} is not a hangwheel report, and was left as it is. Name a new file for the report.`,
      'not-csv': (file: string) => `${file} cannot be the report, which is a CSV file. Give a name that ends in .csv.`,
      'old-encoding': (file: string) =>
        `${file} is saved in an encoding that lacks some of these letters. Save it as "CSV UTF-8".`,
    },
    resumeWrites: 'The rows are kept: "hangwheel resume" then writes them.',
    copyThese: 'Add these rows to it yourself:',
    written: (file: string) => `The waiting rows were written to ${file}.`,
    kept: 'The rows are kept, and written as soon as they can be.',
  },
};
