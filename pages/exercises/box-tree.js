function boxesTested(node, c, r) {
  if (boxDistance(node.low, node.high, c) > r) return 1;
  let tests = 1;
  for (const child of node.children) tests += boxesTested(child, c, r);
  return tests;
}
