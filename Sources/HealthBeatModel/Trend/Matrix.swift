/// A level, a rate and an amount of water, or a row of a matrix over those.
typealias Vector = SIMD3<Double>

/// The 3×3 algebra that the adaptive filter needs.
struct Matrix {
  var x: Vector
  var y: Vector
  var z: Vector

  static let zero = Matrix(diagonal: .zero)
  static let identity = Matrix(diagonal: .one)

  var transposed: Matrix {
    Matrix(x: Vector(x.x, y.x, z.x), y: Vector(x.y, y.y, z.y), z: Vector(x.z, y.z, z.z))
  }

  var inverse: Matrix {
    let cofactors = Matrix(x: cross(y, z), y: cross(z, x), z: cross(x, y))
    return cofactors.transposed * (1 / dot(x, cofactors.x))
  }

  static func * (left: Matrix, right: Vector) -> Vector {
    Vector(dot(left.x, right), dot(left.y, right), dot(left.z, right))
  }

  static func * (left: Matrix, right: Matrix) -> Matrix {
    func row(_ of: Vector) -> Vector { of.x * right.x + of.y * right.y + of.z * right.z }
    return Matrix(x: row(left.x), y: row(left.y), z: row(left.z))
  }

  static func * (left: Matrix, factor: Double) -> Matrix {
    Matrix(x: left.x * factor, y: left.y * factor, z: left.z * factor)
  }

  static func + (left: Matrix, right: Matrix) -> Matrix {
    Matrix(x: left.x + right.x, y: left.y + right.y, z: left.z + right.z)
  }
}

extension Matrix {
  init(diagonal: Vector) {
    self.init(x: Vector(diagonal.x, 0, 0), y: Vector(0, diagonal.y, 0), z: Vector(0, 0, diagonal.z))
  }

  init(outer column: Vector, _ row: Vector) {
    self.init(x: row * column.x, y: row * column.y, z: row * column.z)
  }
}

func dot(_ a: Vector, _ b: Vector) -> Double { a.x * b.x + a.y * b.y + a.z * b.z }

private func cross(_ a: Vector, _ b: Vector) -> Vector {
  Vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
}
