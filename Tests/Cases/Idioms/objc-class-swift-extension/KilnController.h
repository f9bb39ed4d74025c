#import <UIKit/UIKit.h>

@interface KilnController : UIViewController
@end
