function boxDistance(low, high, p) {
  const gap = (axis) => Math.max(low[axis] - p[axis], 0, p[axis] - high[axis]);
  return length(vec(gap("x"), gap("y"), gap("z")));
}
