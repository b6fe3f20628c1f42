// Each step is a key or a control to go to, and what Orca must then say.
const button = (name) => ({ role: "button", name });

export const TOURS = {
  pile: {
    link: "game=marble-challenge&piles=9&seats=human,perfect&seed=1",
    steps: [
      [button("Take 2"), /Take 2/],
      ["Tab", /./],
      [button("Take 3"), /Take 3/],
      ["Return", /Your turn/],
      [button("Hint"), /Hint/],
      ["Return", /./],
      [button("Settings"), /Settings/],
      ["Return", /dialog/],
      ["Tab", /./],
      ["Escape", /Settings/],
      [button("Take 4"), /Take 4/],
      ["Return", /win/],
    ],
  },
  board: {
    link: "game=rook&seats=human,easy&seed=1",
    steps: [
      [button("Settings"), /Settings/],
      ["Tab", /./],
      ["Left", /./],
      ["Return", /Your turn/],
      ["Tab", /./],
    ],
  },
  lesson: {
    link: "view=learn&lesson=1&step=2",
    steps: [
      [button(/^W/), /W/],
      ["Return", /Is 1 good/],
      ["Return", /./],
      ["Tab", /./],
      ["Return", /Is 2 good/],
    ],
  },
  coach: {
    link: "view=coach",
    steps: [[button("Settings"), /Settings/], ...Array.from({ length: 12 }, () => ["Tab", /./])],
  },
};
