// Each step is a key or a control to go to, and what Orca must then say.
const button = (name) => ({ role: "button", name });

export const TOURS = {
  home: {
    link: "",
    steps: [
      [button("Play a friend"), /Play a friend/],
      ["Return", /^Who is playing/],
      [button("Start"), /Start/],
      ["Return", /56 marbles left/],
    ],
  },
  pile: {
    link: "game=marble-challenge&piles=9&seats=human,perfect&seed=1",
    steps: [
      [button("Take 2"), /Take 2/],
      ["Tab", /Take 3/],
      ["Return", /You took 3.*Steelie took \d.*Your turn/],
      [button("Hint"), /Hint/],
      ["Return", /There is a winning move/],
      [button("Settings"), /Settings/],
      ["Return", /^Settings/],
      ["Tab", /Español/],
      ["Tab", /Close/],
      ["Escape", /Settings push button/],
      [button("Take 4"), /Take 4 push button grayed/],
      ["Return", /You can’t take 4 from a pile of 3/],
      [button("Take 2"), /Take 2/],
      ["Return", /You win/],
    ],
  },
  board: {
    link: "game=rook&seats=human,easy&seed=1",
    steps: [
      [button("Settings"), /Settings/],
      ["Tab", /Moves on the board.*Move 1 down.*7 across, 4 up/],
      ["Left", /Move 1 left.*6 across, 5 up/],
      ["Return", /You moved 1 left.*Peewee moved.*Your turn/],
      ["Tab", /Undo/],
    ],
  },
  table: {
    link: "view=lab&piles=30&take=1-4",
    steps: [
      [button(/^More$/), /More/],
      ["Tab", /0 is W/],
      ["Right", /1 is L/],
      ["Down", /11 is L/],
    ],
  },
  largeTable: {
    link: "view=lab&board=100x100&steps=1:0,0:1",
    steps: [
      [button(/^More$/), /More/],
      ["Tab", /Marks of the squares.*Up 0: W at 0, 2/],
      ["Right", /1:0 is L/],
      ["Up", /1:1 is W/],
    ],
  },
  lesson: {
    link: "view=learn&lesson=1&step=2",
    steps: [
      [button("Good: W"), /Good: W/],
      ["Return", /Is 1 good/],
      ["Return", /The other player can take 1 and leave 0/],
      ["Tab", /Bad: L/],
      ["Return", /Is 2 good/],
    ],
  },
  coach: {
    link: "view=coach",
    steps: [
      [button("Add a task"), /Add a task/],
      ["Tab", /Activity.*A game.*selected radio button/],
      ["Tab", /Game combo box.*Marble Challenge/],
      ["Tab", /Total entry 56/],
      ["x", /Total|whole number|number/],
      [{ role: "checkbox", name: "Hints" }, /Hints check box checked/],
      ["space", /not checked/],
      [{ role: "link", name: "Learn" }, /Learn link/],
      ["Return", /Learn: find the secret heading/],
    ],
  },
};
