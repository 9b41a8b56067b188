function place(start, d, spacing, i) {
  const whole = length(d);
  if (i > Math.ceil(whole / spacing)) return null;
  const along = Math.min(i * spacing, whole);
  return add(start, scale(d, along / whole));
}
