function slide(d, n0, n1) {
  const allows = (n, move) => dot(n, move) > -1e-6;
  const onto = (n) => sub(d, scale(n, dot(n, d)));
  if (allows(n0, d) && allows(n1, d)) return d;
  if (!allows(n0, d) && allows(n1, onto(n0))) return onto(n0);
  if (!allows(n1, d) && allows(n0, onto(n1))) return onto(n1);
  const e = cross(n0, n1);
  return scale(e, dot(e, d) / dot(e, e));
}
