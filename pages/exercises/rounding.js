function side(a, b, p) {
  const u = sub(a, p);
  const v = sub(b, p);
  return u.x * v.y - u.y * v.x;
}
