//! The calls of crrl.c. crrl works on a curve that is isomorphic to GLS254, y^2 + xy = x^3 + ux^2 + bx.
//! It holds a point P as x and s = y + x^2 + ux + b of P + (0, 0), each divided by the root of b.
use crrl::field::GFb254;
use crrl::gls254::Point;

type PointBytes = [u8; 64];

const ROOT_OF_B: GFb254 = GFb254::w64le(1 + (1 << 27), 0, 0, 0);
const B: GFb254 = GFb254::w64le(1 + (1 << 54), 0, 0, 0);

/// Each of the four parts is big-endian in plugin.h, and little-endian in crrl.
fn in_other_order(mut bytes: PointBytes) -> PointBytes {
    bytes.chunks_mut(16).for_each(<[u8]>::reverse);
    bytes
}

fn decode(bytes: &PointBytes) -> (GFb254, GFb254) {
    (GFb254::decode_ct(&bytes[..32]).0, GFb254::decode_ct(&bytes[32..]).0)
}

fn encode(first: GFb254, second: GFb254) -> PointBytes {
    let mut bytes = [0; 64];
    bytes[..32].copy_from_slice(&first.encode());
    bytes[32..].copy_from_slice(&second.encode());
    bytes
}

fn plus_origin(x: GFb254, y: GFb254) -> (GFb254, GFb254) {
    (B / x, B * (y + x) / x.square())
}

/// Turns y into s, and s into y.
fn exchange(x: GFb254, y_or_s: GFb254) -> GFb254 {
    y_or_s + x.square() + x.mul_u() + B
}

/// Division by zero gives zero, so infinity becomes (0, 0), as it should.
#[no_mangle]
pub extern "C" fn crrl_from_plain(out: &mut PointBytes, plain: &PointBytes) {
    let (x, y) = decode(&in_other_order(*plain));
    let (x, y) = plus_origin(x.xsquare(2), y.xsquare(2) + B);
    *out = encode(x / ROOT_OF_B, exchange(x, y) / ROOT_OF_B);
}

#[no_mangle]
pub extern "C" fn crrl_to_plain(out: &mut PointBytes, own: &PointBytes) {
    let (x, s) = decode(own);
    let (x, y) = plus_origin(x.mul_sb(), exchange(x.mul_sb(), s.mul_sb()));
    let y = GFb254::select(&(y + B), &GFb254::ZERO, x.iszero());
    *out = in_other_order(encode(x.sqrt().sqrt(), y.sqrt().sqrt()));
}

#[no_mangle]
pub extern "C" fn crrl_multiply(out: &mut PointBytes, point: &PointBytes, k: &[u8; 32]) -> bool {
    Point::for_benchmarks_only_1dt_4(point, k).map(|product| *out = product).is_some()
}
