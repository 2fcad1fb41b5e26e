// Made by `npm run catalog` from the list that Intel publishes for graniterapids, as Linux 6.12 carries it.
export const table: string = ``;
