import CPNG

/// The pixels of a PNG file as red, green and blue over white. It holds the only calls into libpng.
package struct Bitmap {
    package enum Problem: Error {
        case damaged
        case tooLarge(width: Int, height: Int)
    }

    package static let pngSignature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
    package static let mostPixels: Int = 40_000_000

    package let width: Int
    package let height: Int
    private let samples: [UInt8]

    package init(width: Int, height: Int, samples: [UInt8]) {
        self.width = width
        self.height = height
        self.samples = samples
    }

    package init(png bytes: [UInt8]) throws(Problem) {
        // libpng stops at the last pixel, but the library that draws a picture also wants the closing chunk.
        guard let end = bytes.offset(of: "\0\0\0\0IEND"), end + 12 <= bytes.count else { throw .damaged }
        self = try bytes.withUnsafeBufferPointer { file throws(Problem) in
            try Self.withImage { image throws(Problem) in
                guard png_image_begin_read_from_memory(image, file.baseAddress, file.count) != 0 else { throw .damaged }
                let (width, height) = (Int(image.pointee.width), Int(image.pointee.height))
                guard width * height <= Self.mostPixels else { throw .tooLarge(width: width, height: height) }
                image.pointee.format = PNG_FORMAT_FLAG_COLOR
                image.pointee.flags |= UInt32(PNG_IMAGE_FLAG_16BIT_sRGB)
                var samples = [UInt8](repeating: 0, count: width * height * 3)
                var white = png_color(red: 255, green: 255, blue: 255)
                guard png_image_finish_read(image, &white, &samples, 0, nil) != 0 else { throw .damaged }
                return Bitmap(width: width, height: height, samples: samples)
            }
        }
    }

    /// `nil` where libpng runs out of memory.
    package var png: [UInt8]? {
        Self.withImage { image in
            (image.pointee.width, image.pointee.height) = (UInt32(width), UInt32(height))
            image.pointee.format = PNG_FORMAT_FLAG_COLOR
            // Room for pixels that do not compress at all.
            var size = 2 * (samples.count + height) + 1024
            var file = [UInt8](repeating: 0, count: size)
            return png_image_write_to_memory(image, &file, &size, 0, samples, 0, nil) != 0 ? Array(file[..<size]) : nil
        }
    }

    /// Averages squares of `factor` pixels a side.
    package func shrunk(by factor: Int) -> Bitmap {
        let (across, down) = (min(factor, width), min(factor, height))
        let (newWidth, newHeight) = (width / across, height / down)
        var sums = [Int](repeating: 0, count: newWidth * newHeight * 3)
        for y in 0..<newHeight * down {
            for x in 0..<newWidth * across {
                let (source, target) = ((y * width + x) * 3, (y / down * newWidth + x / across) * 3)
                for channel in 0..<3 { sums[target + channel] += Int(samples[source + channel]) }
            }
        }
        return Bitmap(width: newWidth, height: newHeight, samples: sums.map { UInt8($0 / (across * down)) })
    }

    /// libpng keeps the address of the description between calls.
    private static func withImage<Value, Failure>(_ work: (png_imagep) throws(Failure) -> Value) throws(Failure)
        -> Value
    {
        var image = png_image()
        image.version = UInt32(PNG_IMAGE_VERSION)
        return try withUnsafeMutablePointer(to: &image) { image throws(Failure) in
            defer { png_image_free(image) }
            return try work(image)
        }
    }
}
