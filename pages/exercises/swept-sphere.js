function edgeTime(a, b, c, r, d) {
  const e = sub(b, a);
  const along = (v) => dot(e, v) / dot(e, e);
  const across = (v) => sub(v, scale(e, along(v)));
  const m = across(sub(c, a));
  const v = across(d);

  const nearest = -dot(m, v) / dot(v, v);
  const q = r * r - length(add(m, scale(v, nearest))) ** 2;
  const t = nearest - Math.sqrt(q / dot(v, v));
  if (!(t >= 0 && t <= 1)) return null;

  const s = along(sub(c, a)) + t * along(d);
  return s >= 0 && s <= 1 ? t : null;
}
