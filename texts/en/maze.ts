export const maze = {
  algorithms: {
    classic: { name: 'Classic', character: 'Each cell opens to the right or upward' },
    backtracker: { name: 'Backtracker', character: 'Long winding corridors' },
    prim: { name: 'Prim', character: 'Short dead ends all round one centre' },
    kruskal: { name: 'Kruskal', character: 'Short dead ends, evenly spread' },
    wilson: { name: 'Wilson', character: 'Every maze is equally likely' },
  },
};
