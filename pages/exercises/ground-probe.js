function land(from, to, floors) {
  const d = sub(to, from);
  if (d.y >= 0) return null;
  let first = Infinity;
  for (const { left, right, y } of floors) {
    const t = (y - from.y) / d.y;
    const x = from.x + t * d.x;
    if (t >= 0 && t < first && x >= left && x <= right) first = t;
  }
  return first <= 1 ? add(from, scale(d, first)) : null;
}
