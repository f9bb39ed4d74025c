import UIKit

final class SecurityViewController: UITableViewController {
    private enum Row: CaseIterable {
        case password, twoStep, devices

        var title: String {
            switch self {
            case .password: "Change password"
            case .twoStep: "Two-step login"
            case .devices: "Sign out other devices"
            }
        }
    }

    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Security"
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { Row.allCases.count }

    override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { "Signing in" }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        cell.textLabel?.text = Row.allCases[indexPath.row].title
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        guard Row.allCases[indexPath.row] == .password else { return }
        navigationController?.pushViewController(PasswordViewController(), animated: true)
    }
}

final class PasswordViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "New Password"
        let fields = ["Current password", "New password", "Repeat it"].map { hint in
            let field = UITextField()
            field.placeholder = hint
            return field
        }
        let button = UIButton(type: .system)
        button.setTitle("Save", for: .normal)
        button.addTarget(self, action: #selector(save), for: .touchUpInside)
        let stack = UIStackView(arrangedSubviews: fields + [button])
        stack.axis = .vertical
        view.addSubview(stack)
    }

    @objc private func save() { navigationController?.popViewController(animated: true) }
}
