//! From placed sprites to a PNG.

use super::Picture;
use super::palette::{self, SOFT};
use super::sprite::Sprite;

impl Picture {
    /// The picture as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let layout = self.lay_out();
        let stride = layout.width / 2;
        let mut canvas = vec![0; stride * layout.height];
        for placed in layout.placed {
            let sprite = Sprite::of(placed.subject, placed.dimmed);
            let rows = canvas[placed.y * stride..].chunks_mut(stride);
            for (row, pixels) in rows.zip(sprite.pixels.chunks(sprite.stride)) {
                paint(&mut row[placed.x / 2..][..pixels.len()], pixels);
            }
        }
        encode(&canvas, layout.width, layout.height).expect("memory takes any picture")
    }
}

/// Copies one row of a sprite onto the canvas.
///
/// Sprites are placed from the left, so only the start of a row can lie on another sprite. Its
/// clear and soft pixels would make a hole there, so they let what is under them show.
fn paint(under: &mut [u8], pixels: &[u8]) {
    let over = |new: u8, old: u8| if new > SOFT { new } else { new.max(old) };
    let edge = pixels.iter().take_while(|&pair| pair >> 4 <= SOFT).count();
    for (old, new) in under.iter_mut().zip(&pixels[..edge]) {
        *old = over(new >> 4, *old >> 4) << 4 | over(new & 15, *old & 15);
    }
    under[edge..].copy_from_slice(&pixels[edge..]);
}

fn encode(canvas: &[u8], width: usize, height: usize) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::with_capacity(canvas.len() / 4);
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(palette::colours());
    encoder.set_trns(palette::alphas());
    // Most pixels are like the one above, so this filter leaves runs of zeros, which are all that
    // fdeflate looks for.
    encoder.set_filter(png::Filter::Up);
    encoder.set_deflate_compression(png::DeflateCompression::FdeflateUltraFast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas)?;
    writer.finish()?;
    Ok(file)
}
