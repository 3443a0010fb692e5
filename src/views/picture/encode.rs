//! From a canvas to a PNG.

use png::{DeflateCompression, Filter};

use super::canvas::Canvas;

/// What to save when compressing.
#[derive(Clone, Copy)]
pub enum Effort {
    /// Time matters most for the pictures that every deal and every puzzle has.
    Fast,
    /// A rarer picture can take longer, so that a phone has less to fetch.
    Small,
}

pub fn encode(canvas: &Canvas, effort: Effort) -> Result<Vec<u8>, png::EncodingError> {
    let shades = &canvas.palette.shades;
    let colours = shades.map(|[red, green, blue, _]| [red, green, blue]);
    let alphas = shades.map(|[.., alpha]| alpha);
    let mut file = Vec::with_capacity(canvas.pixels.len() / 4);
    let mut encoder = png::Encoder::new(&mut file, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(colours.as_flattened());
    encoder.set_trns(alphas.as_slice());
    // Most pixels are like the one above or beside them, so a filter leaves runs of zeros, which are
    // all that fdeflate looks for. Searching for repeats takes five times as long to save a fifth.
    encoder.set_deflate_compression(DeflateCompression::FdeflateUltraFast);
    encoder.set_filter(match effort {
        Effort::Fast => Filter::Up,
        Effort::Small => Filter::Adaptive,
    });
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels)?;
    writer.finish()?;
    Ok(file)
}
