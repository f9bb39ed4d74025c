import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Home() } } }

struct Home: View {
    @State private var ask = false
    @State private var pick = false
    @State private var crop = false
    @State private var src = UIImagePickerController.SourceType.camera
    @State private var img: UIImage?
    var body: some View {
        Button("Photo") { ask = true }.actionSheet(isPresented: $ask) {
            ActionSheet(
                title: Text("Source"),
                buttons: [
                    .default(Text("Camera")) {
                        src = .camera
                        pick = true
                    },
                    .default(
                        Text("Library"),
                        action: {
                            src = .photoLibrary
                            pick = true
                        }), .cancel(),
                ])
        }.sheet(isPresented: $pick, onDismiss: { if img != nil { crop = true } }) { Picker2(img: $img) }
            .fullScreenCover(isPresented: $crop) { Crop() }
    }
}

struct Picker2: UIViewControllerRepresentable {
    @Binding var img: UIImage?
    func makeUIViewController(context: Context) -> UIImagePickerController {
        let p = UIImagePickerController()
        p.delegate = context.coordinator
        return p
    }
    func updateUIViewController(_ c: UIImagePickerController, context: Context) {}
    func makeCoordinator() -> Coordinator { Coordinator(self) }
    class Coordinator: NSObject, UIImagePickerControllerDelegate, UINavigationControllerDelegate {
        let parent: Picker2
        init(_ p: Picker2) { parent = p }
        func imagePickerController(
            _ p: UIImagePickerController, didFinishPickingMediaWithInfo i: [UIImagePickerController.InfoKey: Any]
        ) {
            parent.img = i[.originalImage] as? UIImage
            p.dismiss(animated: true)
        }
    }
}

struct Crop: View { var body: some View { Text("Crop page") } }
