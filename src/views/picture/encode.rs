//! From placed sprites to a PNG, a row at a time: a whole canvas would not fit the processor's cache.

use std::io::Write;

use super::art::{Sprite, sprite};
use super::layout::Placed;
use super::{Picture, palette};

impl Picture {
    /// The picture as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        self.encode().expect("memory takes any picture")
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let (width, height, placed) = self.lay_out();
        let sprites: Vec<_> = placed.iter().map(|placed| sprite(placed.subject, placed.dimmed)).collect();
        let mut file = Vec::with_capacity(width * height / 8);
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(&palette::CHUNKS.0);
        encoder.set_trns(&palette::CHUNKS.1);
        // Most pixels are like the one above, so this filter leaves runs of zeros, which are all that fdeflate looks for.
        encoder.set_filter(png::Filter::Up);
        encoder.set_deflate_compression(png::DeflateCompression::FdeflateUltraFast);
        let (mut writer, mut row) = (encoder.write_header()?, vec![0; width]);
        let mut rows = writer.stream_writer()?;
        for y in 0..height {
            row.fill(0);
            placed.iter().zip(&sprites).for_each(|(placed, sprite)| paint(&mut row, y, placed, sprite));
            rows.write_all(&row)?;
        }
        rows.finish()?;
        writer.finish()?;
        Ok(file)
    }
}

fn paint(row: &mut [u8], y: usize, placed: &Placed, sprite: &Sprite) {
    let Some((offset, pixels)) = y.checked_sub(placed.y).and_then(|own| sprite.rows.get(own)) else { return };
    let under = &mut row[placed.x + offset..][..pixels.len()];
    // A card's soft edge would make a hole in the one that it lies on.
    let soft = under.iter().zip(pixels).take_while(|&(&old, &new)| old != 0 && palette::is_soft(new)).count();
    under[soft..].copy_from_slice(&pixels[soft..]);
}
