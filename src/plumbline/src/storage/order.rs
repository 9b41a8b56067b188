//! Sorting and selecting in place.

#[inline(never)]
pub(crate) fn sort(indices: &mut [u32]) {
    sort_by(indices, |&index| index);
}

/// Heapsort.
pub(crate) fn sort_by<T>(list: &mut [T], key: impl Fn(&T) -> u32) {
    let (mut start, mut end) = (list.len() / 2, list.len());
    while end > 1 {
        if start > 0 {
            start -= 1;
        } else {
            end -= 1;
            list.swap(0, end);
        }
        let mut parent = start;
        while 2 * parent + 1 < end {
            let (left, right) = (2 * parent + 1, 2 * parent + 2);
            let larger =
                right < end && key(&list[left]) < key(&list[right]);
            let child = left + usize::from(larger);
            if key(&list[parent]) >= key(&list[child]) {
                break;
            }
            list.swap(parent, child);
            parent = child;
        }
    }
}

/// Puts the `count` items with the lowest keys first. No two keys may
/// be equal, and some items must be taken and some left. `pivot` is a
/// guess at the lowest key that is left. A bad one costs one pass.
#[inline]
pub(crate) fn select<T: Copy>(
    mut list: &mut [T],
    mut count: usize,
    mut pivot: i64,
    key: impl Fn(&T) -> i64,
) {
    let mut seed = 0u32;
    loop {
        // A block is judged before any of it moves. That has no branch
        // to guess, and no read that must wait for a write.
        let (mut start, mut lower) = (0, 0);
        while start < list.len() {
            let (end, mut below) = (list.len().min(start + 64), 0u64);
            for item in list[start..end].iter().rev() {
                below = below << 1 | u64::from(key(item) < pivot);
            }
            while below != 0 {
                let at = start + below.trailing_zeros() as usize;
                (list[at], list[lower]) = (list[lower], list[at]);
                (lower, below) = (lower + 1, below & (below - 1));
            }
            start = end;
        }
        if count == lower {
            return;
        } else if count < lower {
            list = &mut list[..lower];
        } else {
            (list, count) = (&mut list[lower..], count - lower);
        }

        // The next pivot is one of three scattered items, so that no
        // ordinary order is a bad one: the one that should be nearest
        // the answer.
        let mut keys = [0; 3];
        for each in &mut keys {
            seed = seed
                .wrapping_mul(0x2c92_77b5)
                .wrapping_add(0xac56_4b05);
            let at = (u64::from(seed) * list.len() as u64) >> 32;
            *each = key(&list[at as usize]);
        }
        let [a, b, c] = keys;
        let (low, high) = (a.min(b), a.max(b));
        pivot = match 4 * count / list.len() {
            0 => low.min(c) + 1,
            3 => high.max(c),
            _ => high.min(low.max(c)),
        };
    }
}

#[test]
fn they_agree_with_the_standard_sort() {
    let mut rng = fastrand::Rng::with_seed(1);
    for length in 2..200 {
        let sorted: Vec<u32> = (0..length).collect();
        let (mut list, count) = (sorted.clone(), rng.u32(1..length));
        rng.shuffle(&mut list);
        let guess = rng.i64(-5..205);
        select(&mut list, count as usize, guess, |&x| x.into());
        assert!(list[..count as usize].iter().all(|&x| x < count));
        sort(&mut list);
        assert_eq!(list, sorted);
    }
}
