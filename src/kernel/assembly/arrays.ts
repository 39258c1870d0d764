// Array access by index, for regions whose elements are four bytes wide.

export function get<T>(array: usize, index: u32): T {
  return load<T>(array + (index << 2));
}

export function set<T>(array: usize, index: u32, value: T): void {
  store<T>(array + (index << 2), value);
}

export function increase(array: usize, index: u32, amount: f32): void {
  set<f32>(array, index, get<f32>(array, index) + amount);
}
