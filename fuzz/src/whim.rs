//! Choices that are read from a fuzzer's bytes.

use serde_json::{Value, json};

pub struct Whim<'a>(pub &'a [u8]);

impl Whim<'_> {
    /// A number below `among`, and 0 once the bytes have run out.
    pub fn pick(&mut self, among: usize) -> usize {
        let (taken, rest) = self.0.split_at(self.0.len().min(if among > 256 { 2 } else { 1 }));
        self.0 = rest;
        taken.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)) % among.max(1)
    }

    pub fn among<'v, T>(&mut self, items: &'v [T]) -> Option<&'v T> {
        items.get(self.pick(items.len()))
    }

    /// Changes one part of a value, in ways that bytes changed at random would seldom leave as JSON.
    pub fn meddle(&mut self, value: &mut Value) {
        const NUMBERS: [i64; 14] = [0, 1, 2, 3, 5, -1, 99, 127, -128, 255, 9999, -9999, 32767, 65535];
        let deeper = self.pick(16) > 0;
        match value {
            Value::Object(fields) if deeper && !fields.is_empty() => {
                let place = self.pick(fields.len());
                fields.values_mut().nth(place).into_iter().for_each(|field| self.meddle(field));
            }
            Value::Array(items) if deeper && !items.is_empty() => {
                let place = self.pick(items.len());
                self.meddle(&mut items[place]);
            }
            Value::Array(items) if self.pick(2) == 0 => *items = items.iter().cycle().take(20).cloned().collect(),
            Value::Bool(flag) => *flag = !*flag,
            Value::Number(_) | Value::Null => *value = json!(self.among(&NUMBERS)),
            _ => {
                *value = [json!(null), json!([]), json!([1]), json!({}), json!(""), json!("9999")][self.pick(6)].take()
            }
        }
    }
}
